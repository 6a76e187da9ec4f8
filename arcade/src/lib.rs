//! Six playable games and a tuning lab, written against the public API of `platform-walker`.
