toepoke_folder(catalogue light PUBLIC toepoke_assets toepoke_game)
