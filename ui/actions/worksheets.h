#pragma once

namespace gridwright {

class DocumentPage;

/// Asks for a worksheet, and then prints it or saves it with its key.
void makeWorksheet(DocumentPage& page);

} // namespace gridwright
