toepoke_folder(foresight tick PUBLIC toepoke_game)
