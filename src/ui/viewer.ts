// The entry of a share's HTML file: the whole page, and a style for the summary that it replaces.
import './main';
import './styles/plain-summary.css';
