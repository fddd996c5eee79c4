#pragma once

#include <QTextBrowser>

namespace gridwright {

/// Shows a page of Markdown with room between its parts, and with pictures that fit the width.
class ManualPage : public QTextBrowser {
public:
    ManualPage();

protected:
    void doSetSource(const QUrl& url, QTextDocument::ResourceType type) override;

    void resizeEvent(QResizeEvent* event) override;

private:
    void formatBlocks();
    void formatTables();
    void fitPictures();
};

} // namespace gridwright
