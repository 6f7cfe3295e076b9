package lang

// Glossary is for the tests that must import the packages whose words it holds.
var Glossary = glossary
