#pragma once

// Each returns whether the document is safe: saved, or given up by its owner.
namespace gridwright {

class DocumentPage;

/// Writes back in the form that the file had, unless that would drop something.
bool save(DocumentPage& page);
bool saveAs(DocumentPage& page);
/// Asks about unsaved work.
bool mayClose(DocumentPage& page);

} // namespace gridwright
