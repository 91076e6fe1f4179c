toepoke_folder(audio usual PUBLIC toepoke_assets sfml-audio)
