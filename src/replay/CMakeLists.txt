toepoke_folder(replay PUBLIC toepoke_content PRIVATE PkgConfig::zstd PkgConfig::cgif)
