toepoke_folder(audio usual PUBLIC toepoke_assets PRIVATE SDL2::SDL2 PkgConfig::stb)
