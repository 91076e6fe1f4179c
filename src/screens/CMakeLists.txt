toepoke_folder(screens PUBLIC toepoke_lab toepoke_input toepoke_overlay $<TARGET_NAME_IF_EXISTS:toepoke_audio> PRIVATE X11::X11)
