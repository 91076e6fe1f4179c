toepoke_folder(platform light PUBLIC toepoke_core PRIVATE X11::X11 X11::Xrandr PkgConfig::dbus)
