toepoke_folder(audio PUBLIC toepoke_content sfml-audio)
