toepoke_folder(content PUBLIC toepoke_game toepoke_competition PRIVATE yaml-cpp PkgConfig::stb PkgConfig::utf8proc)
