#pragma once

#include "core/formats/format.h"

// The `python` and `json` formats. They share a reader, which accepts looser syntax than either language.
namespace gridwright {

Fit recogniseLists(const Sample& sample);
Fit recogniseJson(const Sample& sample);
Status readLists(Collector& collector);

Status writePython(Entries entries, const Layout& layout, Output& out);
Status writeJson(Entries entries, const Layout& layout, Output& out);

} // namespace gridwright
