#include "ui/editor/kits/kits.h"

#include "ui/document/messages.h"

namespace gridwright {

const Kit& kitOf(Kind kind)
{
    // A set for each language, kept for good because actions and desks point into it.
    static std::map<QString, std::array<Kit, allKinds.size()>> kits;
    if (!kits.contains(languageInUse()))
        kits.emplace(languageInUse(), std::array{mazeKit(), rookKit(), sudokuKit()});
    return kits.at(languageInUse())[static_cast<std::size_t>(kind)];
}

void addSymmetries(Kit& kit, const QString& idPrefix, void (*apply)(Workbench&, Symmetry))
{
    const auto add = [&](const QString& id, const QString& text, const QKeySequence& key, Symmetry symmetry) {
        kit.commands.push_back({.id = idPrefix + id,
                                .text = text,
                                .keys = {key},
                                .run = [apply, symmetry](Workbench& bench) { apply(bench, symmetry); },
                                .group = Kits::tr("Ro&tate and Mirror")});
    };
    add("RotateRight", Kits::tr("Rotate &Right"), Qt::CTRL | Qt::Key_R, Symmetry::RotateRight);
    add("RotateLeft", Kits::tr("Rotate &Left"), Qt::CTRL | Qt::SHIFT | Qt::Key_R, Symmetry::RotateLeft);
    add("MirrorLeftRight", Kits::tr("&Mirror Left to Right"), Qt::CTRL | Qt::Key_M,
        Symmetry::MirrorLeftRight);
    add("MirrorTopBottom", Kits::tr("Mirror &Top to Bottom"), Qt::CTRL | Qt::SHIFT | Qt::Key_M,
        Symmetry::MirrorTopBottom);
}

void addGenerate(Kit& kit, const QString& id, void (*generate)(Workbench&))
{
    kit.commands.push_back({.id = id,
                            .text = Kits::tr("&Generate…"),
                            .keys = {Qt::CTRL | Qt::Key_G},
                            .run = generate,
                            .home = Home::Toolbar,
                            .icon = "generate",
                            .buttonText = Kits::tr("Generate"),
                            .startsSection = true});
}

} // namespace gridwright
