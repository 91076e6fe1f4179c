pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
toepoke_folder(content PUBLIC toepoke_game toepoke_competition PRIVATE yaml-cpp PkgConfig::utf8proc)
