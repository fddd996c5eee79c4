#include "ui/editor/dialogs/shape_fields.h"

#include "core/files/files.h"
#include "core/files/images.h"
#include "ui/editor/dialogs/dialogs.h"
#include "ui/editor/dialogs/form_dialog.h"
#include "ui/editor/model/recent_files.h"
#include "ui/paint/masks.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>

namespace gridwright {

ShapeFields::ShapeFields(FormDialog& dialog, const QString& none, const QString& key)
    : m_dialog(dialog),
      m_choice(dialog.addField(tr("S&hape:"), new QComboBox)),
      m_words(dialog.addField(tr("W&ords:"), new QLineEdit)),
      m_browse(dialog.addField(" ", new QPushButton(tr("Choose a Picture…")))),
      m_picture(failure(Message::tr("choose a picture, and its dark part becomes the maze")))
{
    m_choice->addItem(none);

    for (const Figure& figure : allFigures())
        m_choice->addItem(figure.title, figure.name);
    m_choice->addItem(tr("a picture of your own"), "picture");
    // The words come last, because choosing them moves the focus away from the list.
    m_choice->addItem(tr("words, such as a name"), "words");
    m_choice->setMaxVisibleItems(m_choice->count());
    m_choice->setObjectName("shape");
    m_words->setObjectName("words");
    m_words->setMaxLength(60);
    m_browse->setAutoDefault(false);
    if (!key.isEmpty()) {
        dialog.remember(key + "/shape", m_choice);
        dialog.remember(key + "/words", m_words);
    }
    follow();

    const auto followChoice = [this] {
        takeMask();
        Q_EMIT chosen();
        follow();
    };
    connect(m_words, &QLineEdit::textChanged, this, followChoice);
    connect(m_browse, &QPushButton::clicked, this, &ShapeFields::choosePicture);
    connect(m_choice, &QComboBox::currentIndexChanged, this, followChoice);
    connect(m_choice, &QComboBox::activated, this, [this] {
        if (isWords())
            m_words->setFocus();
    });
}

bool ShapeFields::isChosen() const
{
    return m_isShown && m_choice->currentIndex() > 0;
}

bool ShapeFields::isWords() const
{
    return m_choice->currentData() == "words";
}

void ShapeFields::chooseNone()
{
    m_choice->setCurrentIndex(0);
}

void ShapeFields::setShown(bool isShown)
{
    m_isShown = isShown;
    m_dialog.showField(m_choice, isShown);
    m_dialog.showField(m_words, isShown && isWords());
    m_dialog.showField(m_browse, isShown && m_choice->currentData() == "picture");
}

void ShapeFields::takeMask()
{
    const QString name = m_choice->currentData().toString();
    if (name == "picture")
        m_mask = m_picture;
    else if (isWords() && m_words->text().trimmed().isEmpty())
        m_mask = failure(Message::tr("type the words that the maze is to spell"));
    else if (isWords())
        m_mask = Mask{.words = m_words->text()};
    else
        m_mask = name.isEmpty() ? Mask() : maskOfFigure(name);
}

void ShapeFields::follow()
{
    takeMask();
    setShown(m_isShown);
    Q_EMIT m_dialog.edited();
}

void ShapeFields::choosePicture()
{
    if (const QString path = askPicturePath(&m_dialog, recentFolder()); !path.isEmpty())
        m_task.start(
            [path](const Progress& /*progress*/) {
                const Result<QImage> mask = loadMask(path);
                return mask ? Result<Mask>(Mask{reduced(*mask)}) : failure(mask);
            },
            [this](const Result<Mask>& picture) {
                m_picture = picture;
                follow();
            });
}

} // namespace gridwright
