toepoke_folder(input PUBLIC toepoke_content PRIVATE SDL2::SDL2)
