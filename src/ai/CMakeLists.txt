toepoke_folder(ai PUBLIC toepoke_match)
