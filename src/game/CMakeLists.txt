toepoke_folder(game PUBLIC toepoke_control)
