toepoke_folder(view usual PUBLIC toepoke_story sfml-graphics PRIVATE PkgConfig::stb Threads::Threads)
