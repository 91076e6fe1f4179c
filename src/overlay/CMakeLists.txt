toepoke_folder(overlay light PUBLIC toepoke_view toepoke_lab PRIVATE imgui::imgui OpenGL::GL Fontconfig::Fontconfig
               PRECOMPILE panels/panels.hpp pitch/layers.hpp)
