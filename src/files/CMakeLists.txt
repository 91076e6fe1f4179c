toepoke_folder(files usual PUBLIC toepoke_platform PRIVATE yaml-cpp PkgConfig::stb PkgConfig::utf8proc)
