#include "field_csv.hpp"

#include "grid/weights.hpp"

namespace wayfield {

std::string fieldCsv(const FieldView& view) {
  const CostMap& map = *view.map;
  std::string text;
  forEachPoint(map.bounds(), [&](Point at) {
    const Cell cell = map.cell(at);
    if (view.field->reaches(cell)) {
      const double cost = view.distance(cell);
      const Decimal tenths = cost == std::floor(cost) ? Decimal::rounded(cost, 0) : Decimal::shortest(float(cost));
      text += Decimal{tenths.digits, tenths.places + 1}.text();
    } else if (map.passable(cell)) {
      text += "inf";
    }
    text += at.x == map.width() - 1 ? '\n' : ',';
  });
  return text;
}

std::string weightsCsv(const CostMap& map) {
  std::string text;
  forEachPoint(map.bounds(), [&](Point at) {
    const Cell cell = map.cell(at);
    // From the weight's decimal, so that 3 times 1.1 is 3.3.
    Decimal cost = Decimal::shortest(float(Decimal::shortest(map.weight(cell)).value() * map.cost(cell) / kPlainCost));
    // Alone on its line, 400 would be three cells of digits and 2.5 a typed row, but 400.0 and 2.50 are numbers.
    if (map.width() == 1) cost = {cost.digits * 10, cost.places + 1};
    text += map.passable(cell) ? cost.text() : "inf";
    text += at.x == map.width() - 1 ? '\n' : ',';
  });
  return text;
}

}  // namespace wayfield
