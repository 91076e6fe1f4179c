toepoke_folder(saves light PUBLIC toepoke_career toepoke_people)
