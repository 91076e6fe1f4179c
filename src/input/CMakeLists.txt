toepoke_folder(input light PUBLIC toepoke_files toepoke_control PRIVATE SDL2::SDL2)
