toepoke_folder(overlay PUBLIC toepoke_view toepoke_lab PRIVATE imgui::imgui OpenGL::GL Fontconfig::Fontconfig)
