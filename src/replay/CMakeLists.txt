toepoke_folder(replay usual PUBLIC toepoke_assets PRIVATE PkgConfig::zstd GIF::GIF)
