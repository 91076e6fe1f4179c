toepoke_folder(ball PUBLIC toepoke_core)
