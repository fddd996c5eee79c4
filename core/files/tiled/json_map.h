#pragma once

#include "core/files/tiled/map_edit.h"

namespace gridwright {

// Tiled's JSON holds the same things as its XML, so it is turned into that and has no parser of its own.

bool isJson(std::string_view text);
/// Gives XML as it is. `top` is the element that a text in JSON stands for.
Result<std::string> asXml(std::string_view text, const QString& top);

std::string editedJson(std::string_view text, const TileMap& map, const MapEdit& edit);

} // namespace gridwright
