toepoke_folder(content PUBLIC toepoke_game PRIVATE yaml-cpp)
