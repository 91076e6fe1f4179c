toepoke_folder(ai tick PUBLIC toepoke_skills
               PRECOMPILE mind.hpp senses.hpp)
