pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
pkg_check_modules(cgif REQUIRED IMPORTED_TARGET cgif)

toepoke_folder(replay PUBLIC toepoke_content PRIVATE PkgConfig::zstd PkgConfig::cgif)
