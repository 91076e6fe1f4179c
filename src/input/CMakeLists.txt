toepoke_folder(input PUBLIC toepoke_control sfml-window PRIVATE SDL2::SDL2)
