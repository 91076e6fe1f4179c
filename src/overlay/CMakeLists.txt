toepoke_folder(overlay PUBLIC toepoke_view PRIVATE imgui::imgui OpenGL::GL)
