//! The game itself. It knows no clock, thread or terminal, and imports no other module.
