#pragma once

#include "core/formats/format.h"

namespace gridwright {

/// A maze that came from a map is saved into that map. Where it no longer fits there, a new map is written,
/// and this names what the old one had besides.
std::vector<Message> lossesOfMap(Entries entries, const Layout& layout);

} // namespace gridwright
