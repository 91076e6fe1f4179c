toepoke_folder(view PUBLIC toepoke_content sfml-graphics PRIVATE PkgConfig::stb Threads::Threads)
