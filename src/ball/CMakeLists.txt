toepoke_folder(ball tick PUBLIC toepoke_core)
