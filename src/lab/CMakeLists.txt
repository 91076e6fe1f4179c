toepoke_folder(lab PUBLIC toepoke_content PRIVATE nlohmann_json::nlohmann_json Threads::Threads)
