toepoke_folder(overlay PUBLIC toepoke_view PRIVATE PkgConfig::imgui OpenGL::GL)
