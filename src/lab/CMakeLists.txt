toepoke_folder(lab light PUBLIC toepoke_saves toepoke_loop PRIVATE nlohmann_json::nlohmann_json Threads::Threads)
