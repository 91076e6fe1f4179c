#include "platform/screen_saver.hpp"

#include <utility>

#include <X11/Xlib.h>
#include <dbus/dbus.h>

namespace toepoke::platform {
namespace {

constexpr double resets_every = 1;  // s

void disconnect(DBusConnection* bus) {
  dbus_connection_close(bus);
  dbus_connection_unref(bus);
}

// GNOME, KDE and their like keep an idle clock of their own. Null where there is no session bus.
std::shared_ptr<DBusConnection> inhibit() {
  DBusConnection* const bus = dbus_bus_get_private(DBUS_BUS_SESSION, nullptr);
  if (!bus) return nullptr;
  dbus_connection_set_exit_on_disconnect(bus, FALSE);
  const char* const service = "org.freedesktop.ScreenSaver";
  const char* const program = "toepoke";
  const char* const reason = "Playing a game";
  DBusMessage* const call = dbus_message_new_method_call(service, "/org/freedesktop/ScreenSaver", service, "Inhibit");
  dbus_message_append_args(call, DBUS_TYPE_STRING, &program, DBUS_TYPE_STRING, &reason, DBUS_TYPE_INVALID);
  dbus_connection_send(bus, call, nullptr);
  dbus_connection_flush(bus);
  dbus_message_unref(call);
  return {bus, disconnect};
}

}  // namespace

ScreenSaver::ScreenSaver(DisplayConnection display) : display_{std::move(display)} {}

void ScreenSaver::hold_off(bool held, double seconds) {
  if (std::exchange(held_, held) != held) inhibition_ = held ? inhibit() : nullptr;
  until_reset_ -= seconds;
  if (!held || until_reset_ > 0) return;
  until_reset_ = resets_every;
  auto* const server = static_cast<Display*>(display_.get());
  XResetScreenSaver(server);
  XFlush(server);
}

}  // namespace toepoke::platform
