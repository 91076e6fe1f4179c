toepoke_folder(audio PUBLIC toepoke_content PRIVATE sfml-audio)
