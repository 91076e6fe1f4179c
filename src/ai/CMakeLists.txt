toepoke_folder(ai tick PUBLIC toepoke_skills)
