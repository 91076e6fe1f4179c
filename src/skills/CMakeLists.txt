toepoke_folder(skills tick PUBLIC toepoke_match)
