toepoke_folder(control tick PUBLIC toepoke_skills)
