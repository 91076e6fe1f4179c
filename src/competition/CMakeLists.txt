toepoke_folder(competition light PUBLIC toepoke_core)
