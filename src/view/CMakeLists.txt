toepoke_folder(view usual PUBLIC toepoke_assets sfml-graphics PRIVATE PkgConfig::stb Threads::Threads)
