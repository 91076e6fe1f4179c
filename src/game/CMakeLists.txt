toepoke_folder(game tick PUBLIC toepoke_ai toepoke_control)
