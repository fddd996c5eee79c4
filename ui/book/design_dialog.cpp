#include "ui/book/design_dialog.h"

#include "core/files/images.h"
#include "core/support/messages.h"
#include "ui/book/book_pages.h"
#include "ui/editor/dialogs/dialogs.h"
#include "ui/editor/model/document.h"
#include "ui/editor/model/recent_files.h"

#include <QBuffer>
#include <QCheckBox>
#include <QLineEdit>
#include <QPushButton>

namespace gridwright {

namespace {

/// A figure is an inch wide, so more pixels would only make the document large.
Result<std::string> figureFrom(const QString& path)
{
    constexpr QSize largest(600, 600);
    const Result<QImage> image = loadImage(path);
    if (!image)
        return failure(image);
    QBuffer buffer;
    image->scaled(image->size().boundedTo(largest), Qt::KeepAspectRatio, Qt::SmoothTransformation)
        .save(&buffer, "PNG");
    return buffer.data().toStdString();
}

} // namespace

DesignDialog::DesignDialog(const Document& document, QWidget* parent)
    : PagesDialog(tr("Book Design"), parent),
      m_document(document),
      m_design(*document.design()),
      m_title(addText(tr("&Title:"), toQString(m_design.title))),
      m_name(addText(tr("Child's &name:"), toQString(m_design.name)))
{
    m_title->setObjectName("title");
    const auto add = [this](bool BookDesign::* flag, const QString& name, const QString& text) {
        m_switches.emplace_back(flag, addCheck(text, m_design.*flag)).second->setObjectName(name);
    };
    add(&BookDesign::hasCover, "cover", tr("A &cover"));
    add(&BookDesign::hasKey, "key", tr("A &key at the end"));
    add(&BookDesign::hasInstructions, "instructions", tr("A line of &instruction"));
    add(&BookDesign::hasNameLines, "nameLines", tr("A &line for the name"));
    add(&BookDesign::hasStars, "stars", tr("&Stars for the grade"));
    add(&BookDesign::isRounded, "rounded", tr("&Rounded walls"));
    add(&BookDesign::isInColour, "colour", tr("In col&our"));
    add(&BookDesign::hasFigures, "figures", tr("&Figures at the start and the goal"));
    QBoxLayout* pictures = addRow(tr("Your pictures:"));
    addPictureButton(*pictures, &BookDesign::startPicture);
    addPictureButton(*pictures, &BookDesign::goalPicture);
    addPaperFields(m_design.paper, m_design.perPage);
    connect(this, &FormDialog::edited, this, &DesignDialog::refresh);
    refresh();
}

void DesignDialog::addPictureButton(QBoxLayout& row, Picture picture)
{
    auto* button = new QPushButton;
    row.addWidget(button);
    button->setObjectName(picture == &BookDesign::startPicture ? "startPicture" : "goalPicture");
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, [this, picture] { choosePicture(picture); });
    m_pictures.emplace_back(picture, button);
}

void DesignDialog::choosePicture(Picture picture)
{
    if (!(m_design.*picture).empty()) {
        (m_design.*picture).clear();
        refresh();
        return;
    }
    const QString path = askPicturePath(this, recentFolder());
    if (path.isEmpty())
        return;
    m_loading.start([path](const Progress& /*progress*/) { return figureFrom(path); },
                    [this, picture](const Result<std::string>& bytes) {
                        if (bytes) {
                            m_design.*picture = *bytes;
                            refresh();
                        } else {
                            showProblem(bytes.error());
                        }
                    });
}

BookDesign DesignDialog::design() const
{
    BookDesign design = m_design;
    design.title = m_title->text().trimmed().toStdString();
    design.name = m_name->text().trimmed().toStdString();
    design.paper = paper();
    design.perPage = perPage();
    for (const auto& [flag, check] : m_switches)
        design.*flag = check->isChecked();
    return design;
}

void DesignDialog::refresh()
{
    const BookDesign wanted = design();
    showField(m_name, wanted.hasCover);
    for (const auto& [picture, button] : std::as_const(m_pictures)) {
        showField(button->parentWidget(), wanted.hasFigures);
        const bool isStart = picture == &BookDesign::startPicture;
        if ((wanted.*picture).empty())
            button->setText(isStart ? tr("Start…") : tr("Goal…"));
        else
            button->setText(isStart ? tr("Remove Start") : tr("Remove Goal"));
    }
    showPreview([wanted, entries = m_document.entries(),
                 current = m_document.currentIndex()](const Progress& /*progress*/) {
        const Pages pages = pagesOfBook({spanOf(entries), wanted});
        const int own = pageOfBoard(wanted, current);
        QList<int> shown{0, own, std::min(own + 1, pages.count - 1), pages.count - 1};
        shown.erase(std::ranges::unique(shown).begin(), shown.end());
        return previewOf(pages, shown, tr("%Ln page(s) in all.", nullptr, pages.count));
    });
}

} // namespace gridwright
