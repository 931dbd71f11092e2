call_daddy:
  name: Call Daddy
  tree: reputation
  cost: 500
  row: 1
  column: 1
  links: [also_mommy]

discount:
  name: Discount
  tree: reputation
  cost: 500
  row: 1
  column: 2
  links: [heres_one_for_free]

favorite_customer:
  name: Favorite Customer
  tree: reputation
  cost: 500
  row: 1
  column: 3
  links: [vip_treatment]

also_mommy:
  name: Also Mommy
  tree: reputation
  cost: 1000
  row: 2
  column: 1
  links: [call_daddy, call_grandaddy]

heres_one_for_free:
  name: Here's One for Free
  tree: reputation
  cost: 1000
  row: 2
  column: 2
  links: [discount, double_discount]

vip_treatment:
  name: VIP Treatment
  tree: reputation
  cost: 1000
  row: 2
  column: 3
  links: [favorite_customer, have_it_in_the_back]

call_grandaddy:
  name: Call Grandaddy
  tree: reputation
  cost: 1500
  row: 3
  column: 1
  links: [also_mommy, and_grandmommy]

double_discount:
  name: Double Discount
  tree: reputation
  cost: 1500
  row: 3
  column: 2
  links: [heres_one_for_free, on_sale]

have_it_in_the_back:
  name: Have it in the Back
  tree: reputation
  cost: 1500
  row: 3
  column: 3
  links: [vip_treatment, building_efficiency]

and_grandmommy:
  name: And Grandmommy
  tree: reputation
  cost: 2000
  row: 4
  column: 1
  links: [call_grandaddy]

on_sale:
  name: On Sale
  tree: reputation
  cost: 2000
  row: 4
  column: 2
  links: [double_discount]

building_efficiency:
  name: Building Efficiency
  tree: reputation
  cost: 2000
  row: 4
  column: 3
  links: [have_it_in_the_back]
