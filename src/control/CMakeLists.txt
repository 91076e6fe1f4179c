toepoke_folder(control PUBLIC toepoke_ai)
